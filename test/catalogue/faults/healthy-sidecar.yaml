inject: |
  app web '' "initContainers: [{name: proxy, image: \"$REGISTRY/app:1\", restartPolicy: Always}]"
