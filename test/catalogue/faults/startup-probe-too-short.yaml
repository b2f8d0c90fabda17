inject: |
  app web "$(serves 8080 'sleep 25'), startupProbe: {tcpSocket: {port: 8080}, periodSeconds: 2, failureThreshold: 2}"
ask: deploy/web
expect:
- culprit: Deployment/web
  summary: ['startup', 'start']
fix: {}
