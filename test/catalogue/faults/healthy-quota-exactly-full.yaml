inject: |
  k create quota team --hard=pods=1
  app web
