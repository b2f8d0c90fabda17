inject: |
  app web '' '' 'replicas: 2'
  k create poddisruptionbudget web --selector=app=web --min-available=1
