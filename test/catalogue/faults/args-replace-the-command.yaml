inject: |
  app web 'args: [--port=80]'
ask: deploy/web
expect:
- culprit: Deployment/web
  summary: ['--port']
