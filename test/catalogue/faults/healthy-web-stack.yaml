quick: true
inject: |
  app web "$(serves 8080), readinessProbe: {httpGet: {port: 8080}, timeoutSeconds: 9}" '' 'replicas: 2'; service web 80 8080
  ingress web web:80
