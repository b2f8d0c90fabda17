inject: |
  object Service peers 'spec: {clusterIP: None, selector: {app: none-yet}}'
  object Service mail 'spec: {type: ExternalName, externalName: mail.example.com}'
  object Service manual 'spec: {ports: [{port: 80}]}'
