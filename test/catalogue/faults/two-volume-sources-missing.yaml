inject: |
  app web 'volumeMounts: [{name: a, mountPath: /a}, {name: b, mountPath: /b}]' 'volumes: [{name: a, configMap: {name: site}}, {name: b, secret: {secretName: tls}}]'
ask: deploy/web
expect:
- culprit: ConfigMap/site
  summary: ['not exist']
- culprit: Secret/tls
  summary: ['not exist']
fix: {}
