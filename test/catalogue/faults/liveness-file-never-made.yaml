inject: |
  app web 'livenessProbe: {exec: {command: [cat, /tmp/alive]}, periodSeconds: 2, timeoutSeconds: 9}'
ask: deploy/web
expect:
- culprit: Deployment/web
  summary: ['liveness', '/tmp/alive']
