inject: |
  app mailer 'envFrom: [{secretRef: {name: smtp}}]'; IMAGE=$REGISTRY/app:0 app thumbs
  app trainer 'resources: {requests: {cpu: 99}}'; app bystander
expect:
- culprit: Secret/smtp
  summary: ['not exist']
- culprit: Deployment/thumbs
  summary: ['app:0']
- culprit: Deployment/trainer
  summary: ['cpu']
