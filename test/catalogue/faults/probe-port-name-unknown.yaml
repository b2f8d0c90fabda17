inject: |
  app web "$(serves 8080), readinessProbe: {httpGet: {port: http}, periodSeconds: 3, timeoutSeconds: 5}"
ask: deploy/web
expect:
- culprit: Deployment/web
  summary: ['readiness', 'http']
fix: {}
