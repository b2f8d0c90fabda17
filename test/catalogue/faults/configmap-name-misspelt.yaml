inject: |
  k create configmap settings --from-literal=a=b
  app web 'envFrom: [{configMapRef: {name: setings}}]'
ask: deploy/web
expect:
- culprit: ConfigMap/setings
  summary: ['settings']
