format = 1

rule "autoscaler-module-thresholds" {
  module   = "cloud-labs-infra/cce-autoscaler-addon/huaweicloud"
  source   = "https://github.com/cloud-labs-infra/terraform-huaweicloud-cce-autoscaler-addon"
  severity = "warning"
  argument = [
    "scale_down.utilization_threshold",
    "scale_up.cpu_utilization_threshold",
    "scale_up.mem_utilization_threshold",
  ]
  min  = 0
  max  = 1
  help = "it is a fraction, not a percentage"

  good { scale_down = { utilization_threshold = 0.6 } }
  bad { scale_down = { utilization_threshold = 60 } }
}

rule "autoscaler-module-amounts" {
  module   = "cloud-labs-infra/cce-autoscaler-addon/huaweicloud"
  source   = "https://github.com/cloud-labs-infra/terraform-huaweicloud-cce-autoscaler-addon"
  severity = "warning"
  argument = [
    "cores_total",
    "memory_total",
    "max_nodes_total",
    "replicas",
    "max_empty_bulk_delete_flag",
    "max_node_provision_time",
    "new_ephemeral_volumes_pod_scale_up_delay",
    "unremovable_node_recheck_timeout",
    "scale_down.delay_after_add",
    "scale_down.delay_after_delete",
    "scale_down.delay_after_failure",
    "scale_down.unneeded_time",
  ]
  min = 0

  good { replicas = 2 }
  bad { replicas = -2 }
}

rule "autoscaler-module-quantities" {
  module   = "cloud-labs-infra/cce-autoscaler-addon/huaweicloud"
  source   = "https://kubernetes.io/docs/reference/kubernetes-api/common-definitions/quantity/"
  severity = "warning"
  argument = [
    "resources.limits_cpu",
    "resources.limits_mem",
    "resources.requests_cpu",
    "resources.requests_mem",
  ]
  pattern = "^\\+?[0-9.]+([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$"
  must    = "be a Kubernetes quantity such as `500m` or `2Gi`"

  good { resources = { limits_mem = "2Gi" } }
  bad { resources = { limits_mem = "2GB" } }
}

rule "autoscaler-module-toleration-effect" {
  module   = "cloud-labs-infra/cce-autoscaler-addon/huaweicloud"
  source   = "https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/"
  severity = "warning"
  argument = "tolerations.effect"
  one_of   = ["NoExecute", "NoSchedule", "PreferNoSchedule"]

  good { tolerations = [{ effect = "NoSchedule" }] }
  bad { tolerations = [{ effect = "NoScheduling" }] }
}

rule "autoscaler-module-toleration-operator" {
  module   = "cloud-labs-infra/cce-autoscaler-addon/huaweicloud"
  source   = "https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/"
  severity = "warning"
  argument = "tolerations.operator"
  one_of   = ["Equal", "Exists"]
  allow    = ["Gt", "Lt"]

  good { tolerations = [{ operator = "Equal" }] }
  bad { tolerations = [{ operator = "Equals" }] }
}

rule "autoscaler-module-unused-input" {
  module      = "cloud-labs-infra/cce-autoscaler-addon/huaweicloud"
  source      = "https://github.com/cloud-labs-infra/terraform-huaweicloud-cce-autoscaler-addon"
  discouraged = "metrics_server_version"
  message     = "the module never uses `metrics_server_version`"
  help        = "the add-on's version is `addon_version`"

  good { addon_version = "1.28.22" }
  bad { metrics_server_version = "1.3.12" }
}
