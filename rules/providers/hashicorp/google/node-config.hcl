format = 1

rule "gke-node-disk-size" {
  resource = ["google_container_node_pool", "google_container_cluster"]
  source   = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown"
  argument = "node_config.disk_size_gb"
  min      = 10

  good {
    node_config { disk_size_gb = 10 }
  }
  bad {
    node_config { disk_size_gb = 8 }
  }
}

rule "gke-node-spot-or-preemptible" {
  resource       = ["google_container_node_pool", "google_container_cluster"]
  source         = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown"
  severity       = "warning"
  within         = "node_config"
  at_most_one_of = ["preemptible", "spot"]

  good {
    node_config {
      preemptible = false
      spot        = true
    }
  }
  bad {
    node_config {
      preemptible = true
      spot        = true
    }
  }
}

rule "gke-node-cpu-quota-period" {
  resource = ["google_container_node_pool", "google_container_cluster"]
  source   = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown"
  argument = "node_config.kubelet_config.cpu_cfs_quota_period"
  format   = "duration"

  good {
    node_config {
      kubelet_config { cpu_cfs_quota_period = "100ms" }
    }
  }
  bad {
    node_config {
      kubelet_config { cpu_cfs_quota_period = "100" }
    }
  }
}

rule "gke-node-process-limit" {
  resource = ["google_container_node_pool", "google_container_cluster"]
  source   = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown"
  argument = "node_config.kubelet_config.pod_pids_limit"
  min      = 1024
  max      = 4194304
  allow    = 0

  good {
    node_config {
      kubelet_config { pod_pids_limit = 4096 }
    }
  }
  bad {
    node_config {
      kubelet_config { pod_pids_limit = 100 }
    }
  }
}

rule "gke-node-threads" {
  resource = ["google_container_node_pool", "google_container_cluster"]
  source   = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown"
  severity = "warning"
  argument = "node_config.advanced_machine_features.threads_per_core"
  min      = 0
  max      = 2

  good {
    node_config {
      advanced_machine_features { threads_per_core = 1 }
    }
  }
  bad {
    node_config {
      advanced_machine_features { threads_per_core = 4 }
    }
  }
}

rule "gke-node-taint-effect" {
  resource = ["google_container_node_pool", "google_container_cluster"]
  source   = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown"
  argument = "node_config.taint.effect"
  one_of   = ["NO_EXECUTE", "NO_SCHEDULE", "PREFER_NO_SCHEDULE"]

  good {
    node_config {
      taint { effect = "NO_EXECUTE" }
    }
  }
  bad {
    node_config {
      taint { effect = "NoExecute" }
    }
  }
}

rule "gke-node-specific-reservation" {
  resource = ["google_container_node_pool", "google_container_cluster"]
  source   = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown"
  severity = "warning"
  within   = "node_config.reservation_affinity"
  when     = { consume_reservation_type = "SPECIFIC_RESERVATION" }
  required = ["key", "values"]

  good {
    node_config {
      reservation_affinity { consume_reservation_type = "ANY_RESERVATION" }
    }
  }
  bad {
    node_config {
      reservation_affinity { consume_reservation_type = "SPECIFIC_RESERVATION" }
    }
  }
}
