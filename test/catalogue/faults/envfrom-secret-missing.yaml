quick: true
inject: |
  app api 'envFrom: [{secretRef: {name: smtp}}]'
ask: deploy/api
expect:
- culprit: Secret/smtp
  summary: ['not exist']
fix: {}
