inject: |
  app web "$(serves 8080 'sleep 3000'), startupProbe: {tcpSocket: {port: 8080}, periodSeconds: 20, failureThreshold: 200}"
