inject: |
  IMAGE=hub.example.com/app:1 app shop
ask: deploy/shop
expect:
- culprit: Deployment/shop
  summary: ['hub.example.com', 'resolve']
fix: {fill: {IMAGE: "$REGISTRY/app:1"}}
