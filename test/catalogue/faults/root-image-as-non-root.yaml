quick: true
inject: |
  app auth '' 'securityContext: {runAsNonRoot: true}'
ask: deploy/auth
expect:
- culprit: Deployment/auth
  summary: ['runAsNonRoot', 'root']
fix: {}
