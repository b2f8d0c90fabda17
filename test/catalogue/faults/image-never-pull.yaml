inject: |
  IMAGE=shop:dev app shop 'imagePullPolicy: Never'
ask: deploy/shop
expect:
- culprit: Deployment/shop
  summary: ['Never']
