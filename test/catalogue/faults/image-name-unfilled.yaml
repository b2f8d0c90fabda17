quick: true
inject: |
  IMAGE='Shop:' app shop
ask: deploy/shop
expect:
- culprit: Deployment/shop
  summary: ['invalid']
fix: {fill: {IMAGE: "$REGISTRY/app:1"}}
