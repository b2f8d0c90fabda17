# Prometheus, Alertmanager, Grafana, Loki, the log shippers and the autoscaler's metrics.
version: 1

records:
- id: prometheus-cannot-write
  family: permission-denied
  summary: Prometheus runs as a non-root user with no permission to write to its data volume, which is usually owned by root
  effect: fatal
  wordings:
  - pattern: 'Unable to create mmap-ed active query log|queries\.active: permission denied'
    source: Prometheus
    example: 'panic: Unable to create mmap-ed active query log'
    nearMiss: These queries did not finish in the last run
  fix:
  - Set fsGroup in the pod's securityContext. On NFS and host paths, which ignore it, change the directory's owner.

- id: series-duplicated
  family: program-misconfigured
  summary: a query's join finds duplicate series, as when two Services or monitors scrape one target
  wordings:
  - pattern: 'found duplicate series for the match group|many-to-many matching not allowed'
    source: Prometheus
    example: found duplicate series for the match group {node="a"} on the right hand-side of the operation
    nearMiss: found 2 series for the match
  fix:
  - >-
    See which label differs between the two series. Remove the second scrape, often an earlier release's kubelet
    Service in kube-system, or aggregate that side.

- id: samples-collide
  family: program-misconfigured
  summary: samples of one series arrive twice or out of order, as when two targets or replicas have the same labels
  depth: mechanism
  wordings:
  - pattern: 'different value but same timestamp|duplicate sample for timestamp|out of order sample|err-mimir-sample-(?:out-of-order|duplicate-timestamp)'
    source: Prometheus, Mimir
    example: 'server returned HTTP status 400 Bad Request: out of order sample'
    nearMiss: 'out_of_order_time_window: 5m'
  fix:
  - Give each sender its own external labels, and check that no relabelling drops the label that tells two series apart.

- id: control-plane-metrics-on-loopback
  family: listens-on-loopback
  summary: >-
    the control plane component or kube-proxy serves its metrics only on 127.0.0.1, where Prometheus cannot scrape
    them
  wordings:
  - pattern: 'Get "?https?://(?:10|172|192)\.[\d.]+:(?:10249|10257|10259|2381)/metrics"?: dial tcp \S+ connect: connection refused'
    source: Prometheus
    example: 'Get "http://10.0.0.1:10249/metrics": dial tcp 10.0.0.1:10249: connect: connection refused'
    nearMiss: 'Get "http://10.0.0.1:9100/metrics": dial tcp 10.0.0.1:9100: connect: connection refused'
  fix:
  - do: >-
      Have it listen on the node's address, behind a firewall: metricsBindAddress for kube-proxy, --bind-address for
      the scheduler and the controller manager, --listen-metrics-urls for etcd.
    risk: access
  - Or turn that monitor off.

- id: scrape-lacks-content-type
  family: program-misconfigured
  summary: the target sends no Content-Type that Prometheus 3 knows, and no fallback scrape protocol is set
  wordings:
  - pattern: 'no fallback_scrape_protocol specified'
    source: Prometheus 3
    example: non-compliant scrape target sending blank Content-Type and no fallback_scrape_protocol specified for target
    nearMiss: 'fallback_scrape_protocol: PrometheusText0.0.4'
  fix:
  - Check that the path serves metrics. If so, set fallback_scrape_protocol, or fallbackScrapeProtocol in the monitor.

- id: query-loads-too-much
  family: server-exhausted
  summary: a query needs more samples than the --query.max-samples of Prometheus
  wordings:
  - pattern: 'would load too many samples into memory'
    source: Prometheus
    example: query processing would load too many samples into memory in query execution
    nearMiss: loaded 200 samples into memory
  fix:
  - Narrow the query, lengthen its step, or use a recording rule.

- id: remote-write-receiver-off
  family: program-misconfigured
  summary: '{culprit|Prometheus} takes no remote writes, as its receiver is not enabled'
  effect: lasting
  culprit: server
  wordings:
  - pattern: 'remote write receiver needs to be enabled'
    source: Prometheus
    example: remote write receiver needs to be enabled with --web.enable-remote-write-receiver
    nearMiss: remote write receiver is enabled
  fix:
  - do: >-
      Start it with --web.enable-remote-write-receiver, or enableRemoteWriteReceiver for the operator. Whoever reaches
      it can then write.
    risk: access

- id: alert-receiver-undefined
  family: bad-config
  summary: a route in Alertmanager's configuration names the receiver {name}, which is not defined
  effect: lasting
  wordings:
  - pattern: 'undefined receiver "(?P<name>[^"]*)" used in route'
    source: Alertmanager
    example: undefined receiver "null" used in route
    nearMiss: receiver "null" is unused
  fix:
  - Define it, or change the route. Helm replaces the list of receivers whole, and keeps the chart's own routes.

- id: gossip-finds-no-address
  family: program-misconfigured
  summary: it finds no private IP address to advertise to its peers, as the pod network's range is not a private one
  effect: fatal
  wordings:
  - pattern: '[Nn]o private IP address found, and explicit IP not provided'
    source: memberlist, in Alertmanager, Loki and Mimir
    example: no private IP address found, and explicit IP not provided
    nearMiss: using private IP address 10.244.1.7
  fix:
  - Give it status.podIP through the downward API, as its advertise or bind address.

- id: grafana-defaults-twice
  family: program-misconfigured
  summary: 'more than one provisioned Grafana datasource has isDefault: true, as when two charts each bring one'
  effect: fatal
  wordings:
  - pattern: 'datasource per organization can be marked as default'
    source: Grafana
    example: Only one datasource per organization can be marked as default
    nearMiss: datasource marked as default
  fix:
  - Leave isDefault on one. The sidecar also loads other charts' ConfigMaps with the label grafana_datasource.

- id: grafana-subpath-unset
  family: program-misconfigured
  summary: Grafana's files do not load, mostly as root_url and serve_from_sub_path do not match the proxy's path
  depth: mechanism
  wordings:
  - pattern: 'Grafana has failed to load its application files'
    source: Grafana
    example: If you're seeing this Grafana has failed to load its application files
    nearMiss: Grafana has loaded
  fix:
  - Set root_url to the public address with its path, and serve_from_sub_path unless the proxy strips that.

- id: ring-has-dead-members
  family: server-not-serving
  summary: 'the hash ring of Loki, Mimir or Tempo holds unhealthy members: they are down, or left without unregistering'
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: 'too many unhealthy instances in the ring'
    source: Loki, Mimir, Tempo, Cortex
    example: err="too many unhealthy instances in the ring"
    nearMiss: instance found in the ring
  fix:
  - Bring them back, and let members gossip on port 7946. On the /ring page, forget only those that are gone for good.
  next:
  - do: Compare the members on its /ring page with the pods that run.
    run: [kubectl, get, pods, -o, wide]

- id: ring-lacks-replicas
  family: server-not-serving
  summary: fewer ingesters are live than the replication_factor of Loki, Mimir or Tempo requires
  effect: lasting
  depth: mechanism
  wordings:
  - pattern: 'at least \d+ live replicas required'
    source: Loki, Mimir, Tempo, Cortex
    example: at least 2 live replicas required, could only find 1
    nearMiss: '3 live replicas'
  fix:
  - Bring the missing ingesters back or, if there is one by design, set replication_factor to 1.
  next:
  - do: See whether the ingesters' pods are ready, and read their logs.
    run: [kubectl, get, pods, -o, wide]

- id: tenant-header-missing
  family: program-misconfigured
  summary: Loki or Mimir has multi-tenancy (auth_enabled) on, and the request has no X-Scope-OrgID header
  effect: lasting
  wordings:
  - pattern: '(?::|"|\b401) ?no org id\b'
    source: Loki, Mimir, Tempo
    example: 'server returned HTTP status 401 Unauthorized (401): no org id'
    nearMiss: user has no org identifier
  fix:
  - Send X-Scope-OrgID, by the client's tenant id or a header of the datasource.
  - do: Or, for a single tenant, set auth_enabled to false.
    risk: access

- id: loki-rate-limits
  family: server-exhausted
  summary: logs arrive faster than the ingestion rate limit of {culprit|Loki}
  effect: lasting
  culprit: server
  wordings:
  - pattern: '[Ii]ngestion rate limit exceeded for user|Per stream rate limit exceeded'
    source: Loki
    example: 'Ingestion rate limit exceeded for user fake (limit: 4194304 bytes/sec)'
    nearMiss: API rate limit exceeded for user 7
  fix:
  - Log less, or raise ingestion_rate_mb, ingestion_burst_size_mb or per_stream_rate_limit in limits_config.

- id: loki-stream-limit
  family: server-exhausted
  summary: '{culprit|Loki} has reached its limit of active streams, as a label has too many values'
  effect: lasting
  culprit: server
  wordings:
  - pattern: '[Mm]aximum active stream limit exceeded'
    source: Loki
    example: Maximum active stream limit exceeded, reduce the number of active streams
    nearMiss: 'active streams: 200'
  fix:
  - Drop labels such as ids and addresses, or raise max_global_streams_per_user.

- id: loki-refuses-old-entries
  family: program-misconfigured
  summary: Loki refuses log entries whose timestamps are too old, or out of order in their stream
  mayClear: true
  wordings:
  - pattern: 'entry too far behind|has timestamp too old|entry out of order'
    source: Loki
    example: 'entry too far behind, oldest acceptable timestamp is: 2026-03-01T10:00:00Z'
    nearMiss: entry accepted
  fix:
  - >-
    It ends once the shipper has caught up. Otherwise give each source its own labels, keep the shipper's positions
    across restarts, and check the clocks.

- id: loki-schema-unfit
  family: program-misconfigured
  summary: Loki 3 is given no schema_config, or one older than the tsdb and v13 that structured metadata needs
  effect: fatal
  wordings:
  - pattern: 'must provide a schema_config for Loki|CONFIG ERROR: (?:schema v13|`tsdb` index type) is required'
    source: Loki and its chart
    example: You must provide a schema_config for Loki, one is not provided
    nearMiss: schema_config loaded
  fix:
  - >-
    For a new Loki, set a schema with store tsdb and v13. With data, keep the old entry, add one from a future date,
    and until then set allow_structured_metadata to false.

- id: shipper-line-too-long
  family: program-misconfigured
  summary: a log line is longer than the Buffer_Max_Size of Fluent Bit's tail input, which gives up that file
  effect: lasting
  wordings:
  - pattern: 'requires a larger buffer size, lines are too long'
    source: Fluent Bit
    example: file=/var/log/containers/a.log requires a larger buffer size, lines are too long. Skipping file.
    nearMiss: HTTP2 requires a larger buffer size
  fix:
  - Raise Buffer_Max_Size, and set Skip_Long_Lines On.

- id: shipper-response-too-large
  family: program-misconfigured
  summary: a response is larger than the Buffer_Size of Fluent Bit's output or Kubernetes filter
  wordings:
  - pattern: 'cannot increase buffer: current='
    source: Fluent Bit
    example: '[http_client] cannot increase buffer: current=32000 requested=64768 max=32000'
    nearMiss: 'buffer: current=32000'
  fix:
  - Raise Buffer_Size in that output or filter.

- id: shipper-buffer-full
  family: server-exhausted
  summary: the log shipper's buffer is full, as its output is down or slower than the logs arrive
  depth: mechanism
  wordings:
  - pattern: 'paused \(mem buf overlimit|buffer space has too many data|Buffer::BufferOverflowError'
    source: Fluent Bit, Fluentd
    example: '[input] tail.0 paused (mem buf overlimit)'
    nearMiss: '[input] tail.0 resume (mem buf overlimit)'
  fix:
  - Mend or speed up the output. For bursts, enlarge the buffer or keep it on disk.
  next:
  - Look for the output's own errors earlier in the log.

- id: shipper-expects-docker-logs
  family: program-misconfigured
  summary: Fluentd parses container logs as Docker's JSON, and the runtime, containerd or CRI-O, writes the CRI format
  effect: lasting
  wordings:
  - pattern: 'pattern not match(?:ed)?:? .{0,4}\d{4}-\d\d-\d\dT\S+ std(?:out|err) [FP] '
    source: Fluentd
    example: '[warn]: pattern not matched: "2026-03-01T10:00:00.0Z stdout F hello"'
    nearMiss: '[warn]: pattern not matched: "hello"'
  fix:
  - Use the cri parser for /var/log/containers.

- id: shipper-cannot-read-logs
  family: program-misconfigured
  summary: >-
    Fluentd cannot read the log files: the target of their symlinks is not mounted, or its user lacks permission
  effect: lasting
  wordings:
  - pattern: 'unreadable\. It is excluded and would be examined'
    source: Fluentd
    example: '/var/log/containers/a.log unreadable. It is excluded and would be examined next time.'
    nearMiss: following tail of /var/log/containers/a.log
  fix:
  - do: >-
      Mount /var/log/pods, and under Docker its containers directory, read-only, and run it as a user that may read
      them.
    risk: access

- id: shipper-plugin-missing
  family: module-missing
  summary: Fluentd's image lacks the plugin {name}
  effect: fatal
  wordings:
  - pattern: 'Unknown (?:output|input|filter|parser) plugin ''(?P<name>[\w-]+)'''
    source: Fluentd
    example: Unknown output plugin 'loki'. Run 'gem search -rd fluent-plugin' to find plugins
    nearMiss: using output plugin 'loki'
  fix:
  - Use an image that has its gem, or correct the @type.

- id: metrics-adapter-missing
  family: metrics-api-missing
  summary: no adapter serves the custom or external metrics API that the autoscaler needs; metrics-server does not
  wordings:
  - pattern: 'no custom metrics API \(custom\.metrics\.k8s\.io\) registered'
    source: the HPA controller
    example: 'unable to fetch metrics from custom metrics API: no custom metrics API (custom.metrics.k8s.io) registered'
    nearMiss: custom metrics API registered
  fix:
  - Install an adapter, such as prometheus-adapter, and check that its APIService is available.

- id: apiserver-sheds-requests
  family: server-exhausted
  summary: the API server is overloaded, and turns requests away with 429
  culprit: cluster
  depth: mechanism
  mayClear: true
  wordings:
  - pattern: 'the server has received too many requests and has asked us to try again later'
    source: the API server
    example: 'Error from server (TooManyRequests): the server has received too many requests and has asked us to try again later'
    nearMiss: 'toomanyrequests: You have reached your pull rate limit'
  fix:
  - Find the client that floods it, by the audit log or the apiserver_flowcontrol_rejected_requests_total metric, and slow that down.
  next:
  - do: See which flows are queued or rejected.
    run: [kubectl, get, --raw, "/debug/api_priority_and_fairness/dump_priority_levels"]

- id: apiservice-refuses-apiserver
  family: apiservice-unavailable
  summary: 'the aggregated API refuses the API server''s calls: usually the front-proxy client certificate or the --requestheader flags are missing or do not match'
  depth: mechanism
  culprit: cluster
  wordings:
  - pattern: bad status from https://\S+/apis/\S+ 40[13]\b
    source: the API server
    example: 'bad status from https://10.0.0.5:4443/apis/metrics.k8s.io/v1beta1: 401'
    nearMiss: 'bad status from https://10.0.0.5:4443/apis/metrics.k8s.io/v1beta1: 404'
  fix:
  - Give the API server a --proxy-client-cert-file that --requestheader-client-ca-file signs and --requestheader-allowed-names lists.
  next:
  - Read the aggregated server's log for why it refuses.

- id: shipper-output-fails
  family: program-misconfigured
  summary: 'Fluent Bit cannot deliver its logs to the output {output|that it names}, which rejects the records or cannot be reached'
  depth: mechanism
  effect: lasting
  mayClear: true
  wordings:
  - pattern: 'failed to flush chunk ''[^'']*'', retry in \d+ seconds(?:.*> output=(?P<output>[\w.-]+))?|chunk ''[^'']*'' cannot be retried'
    source: Fluent Bit
    example:
    - '[engine] failed to flush chunk ''1-17.5.flb'', retry in 8 seconds: task_id=0, input=tail.0 > output=loki.0'
    - '[engine] chunk ''1-17.5.flb'' cannot be retried: task_id=0'
    nearMiss: '[engine] flush chunk ''1-17.5.flb'' succeeded at retry 1'
  fix:
  - 'Mend what the server''s answer names. Elasticsearch 8 and OpenSearch 2 need Suppress_Type_Name On, and labels with dots need Replace_Dots On.'
  next:
  - Set Log_Level debug, or Trace_Error On for Elasticsearch, and read the server's answer.

- id: fluentd-record-rejected
  family: program-misconfigured
  summary: 'Elasticsearch rejects Fluentd''s records, usually as a field''s type conflicts with the index''s mapping or the shard limit is reached'
  depth: mechanism
  wordings:
  - pattern: '400 - Rejected by (?:Elasticsearch|OpenSearch)'
    source: Fluentd
    example: 'dump an error event: error="400 - Rejected by Elasticsearch"'
    nearMiss: '200 - Accepted by Elasticsearch'
  fix:
  - 'Rename or drop the field that conflicts, or send it to another index.'
  next:
  - Set log_es_400_reason true in the output, and read the reason.

- id: adapter-cannot-query
  family: metrics-api-missing
  summary: 'prometheus-adapter cannot query Prometheus, usually as its prometheus.url, port or path prefix is wrong'
  effect: lasting
  wordings:
  - pattern: 'unable to update list of all metrics: unable to fetch metrics for query.*(?:response code 40[45]|no such host|connection refused|i/o timeout|invalid character)'
    source: prometheus-adapter
    example: 'unable to update list of all metrics: unable to fetch metrics for query "up": Get "http://prometheus.default.svc:9090/api/v1/series": dial tcp: lookup prometheus.default.svc: no such host'
    nearMiss: 'unable to update list of all metrics: unable to fetch metrics for query "up{": bad_data: parse error'
  fix:
  - 'Point it at Prometheus''s Service and that Service''s port, with the route prefix if it has one.'
  next:
  - do: Find that Service.
    run: [kubectl, get, services, -A]
