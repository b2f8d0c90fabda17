inject: |
  app web '' 'schedulerName: gang'
ask: deploy/web
expect:
- culprit: Deployment/web
  summary: ['gang']
fix: {}
