inject: |
  app web 'lifecycle: {postStart: {exec: {command: ["false"]}}}'
ask: deploy/web
expect:
- culprit: Deployment/web
  summary: ['postStart']
