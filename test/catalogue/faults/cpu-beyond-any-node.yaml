quick: true
inject: |
  app trainer 'resources: {requests: {cpu: 640}}'
ask: deploy/trainer
expect:
- culprit: Deployment/trainer
  summary: ['640', 'cpu']
