quick: true
inject: |
  app web "$(serves 8080)" '' 'replicas: 0'; service web 80 8080
