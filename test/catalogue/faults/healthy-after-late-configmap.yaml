inject: |
  app web 'envFrom: [{configMapRef: {name: late}}]'
  sleep 10; k create configmap late; rolled_out
