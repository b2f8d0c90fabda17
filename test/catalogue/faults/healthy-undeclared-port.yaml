inject: |
  app web "$(runs 'exec httpd -f -p 9090'), ports: [{containerPort: 8080}]"; service web 80 9090
