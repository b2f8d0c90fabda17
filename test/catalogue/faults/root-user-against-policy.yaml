inject: |
  app web 'securityContext: {runAsUser: 0, runAsNonRoot: true}'
ask: deploy/web
expect:
- culprit: Deployment/web
  summary: ['runAsUser']
fix: {}
