inject: |
  app mailer 'command: ["sleep 3600"]'
ask: deploy/mailer
expect:
- culprit: Deployment/mailer
  summary: ['sleep 3600', 'one word']
fix: {}
