inject: |
  app web "$(serves 8080 'echo ERROR cannot connect to cache:6379, using none; echo ready')"
ask: --logs
