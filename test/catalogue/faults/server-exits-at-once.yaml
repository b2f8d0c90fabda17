inject: |
  app web 'command: [httpd, -p, "8080"]'
ask: deploy/web
expect:
- culprit: Deployment/web
  summary: ['exit code 0']
