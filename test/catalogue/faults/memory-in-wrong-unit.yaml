inject: |
  app web 'resources: {requests: {memory: 512Gi}}'
ask: deploy/web
expect:
- culprit: Deployment/web
  summary: ['512Gi', 'memory']
