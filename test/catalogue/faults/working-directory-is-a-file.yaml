inject: |
  app web 'workingDir: /bin/busybox'
ask: deploy/web
expect:
- culprit: Deployment/web
  summary: ['/bin/busybox|director']
