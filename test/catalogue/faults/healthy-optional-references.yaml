quick: true
inject: |
  app web 'envFrom: [{configMapRef: {name: extra, optional: true}}], volumeMounts: [{name: a, mountPath: /a}]' 'volumes: [{name: a, secret: {secretName: extra, optional: true}}]'
