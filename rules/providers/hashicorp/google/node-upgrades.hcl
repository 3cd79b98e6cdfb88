format = 1

rule "gke-pool-version-beside-upgrades" {
  resource    = "google_container_node_pool"
  source      = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_node_pool.html.markdown"
  when        = { "management.auto_upgrade" = true }
  discouraged = "version"
  help        = "GKE and Terraform would keep changing the version back and forth"

  good {
    management { auto_upgrade = true }
  }
  bad {
    version = "1.31.1-gke.1"
    management { auto_upgrade = true }
  }
}

# Newer clusters allow more.
rule "gke-pool-upgrade-width" {
  resource = "google_container_node_pool"
  source   = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_node_pool.html.markdown"
  severity = "warning"
  within   = "upgrade_settings"
  sum      = ["max_surge", "max_unavailable"]
  max      = 20

  good {
    upgrade_settings { max_surge = 20 }
  }
  bad {
    upgrade_settings {
      max_surge       = 18
      max_unavailable = 3
    }
  }
}

rule "gke-pool-upgrade-progress" {
  resource = "google_container_node_pool"
  source   = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_node_pool.html.markdown"
  severity = "warning"
  within   = "upgrade_settings"
  when     = { strategy = ["SURGE", null] }
  sum      = ["max_surge", "max_unavailable"]
  min      = 1

  good {
    upgrade_settings {
      max_surge       = 1
      max_unavailable = 0
    }
  }
  bad {
    upgrade_settings {
      max_surge       = 0
      max_unavailable = 0
    }
  }
}

rule "gke-pool-surge-beside-blue-green" {
  resource    = "google_container_node_pool"
  source      = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_node_pool.html.markdown"
  within      = "upgrade_settings"
  when        = { strategy = "BLUE_GREEN" }
  discouraged = ["max_surge", "max_unavailable"]

  good {
    upgrade_settings { strategy = "BLUE_GREEN" }
  }
  bad {
    upgrade_settings {
      strategy  = "BLUE_GREEN"
      max_surge = 1
    }
  }
}

rule "gke-pool-blue-green-beside-surge" {
  resource    = "google_container_node_pool"
  source      = "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_node_pool.html.markdown"
  within      = "upgrade_settings"
  when        = { strategy = ["SURGE", null] }
  discouraged = "blue_green_settings"

  good {
    upgrade_settings { max_surge = 1 }
  }
  bad {
    upgrade_settings {
      blue_green_settings {
        standard_rollout_policy { batch_node_count = 1 }
      }
    }
  }
}

rule "gke-pool-soak-times" {
  resource = "google_container_node_pool"
  source   = "https://cloud.google.com/kubernetes-engine/docs/reference/rest/v1/UpgradeSettings"
  within   = "upgrade_settings.blue_green_settings"
  argument = ["node_pool_soak_duration", "standard_rollout_policy.batch_soak_duration"]
  pattern  = "^[0-9]+(\\.[0-9]+)?s$"
  must     = "be a number of seconds such as `600s`"

  good {
    upgrade_settings {
      blue_green_settings { node_pool_soak_duration = "600s" }
    }
  }
  bad {
    upgrade_settings {
      blue_green_settings { node_pool_soak_duration = "10m" }
    }
  }
}

rule "gke-pool-batch-size" {
  resource       = "google_container_node_pool"
  source         = "https://cloud.google.com/kubernetes-engine/docs/reference/rest/v1/UpgradeSettings"
  within         = "upgrade_settings.blue_green_settings.standard_rollout_policy"
  at_most_one_of = ["batch_node_count", "batch_percentage"]

  good {
    upgrade_settings {
      blue_green_settings {
        standard_rollout_policy { batch_percentage = 0.25 }
      }
    }
  }
  bad {
    upgrade_settings {
      blue_green_settings {
        standard_rollout_policy {
          batch_node_count = 2
          batch_percentage = 0.25
        }
      }
    }
  }
}

rule "gke-pool-batch-fraction" {
  resource = "google_container_node_pool"
  source   = "https://cloud.google.com/kubernetes-engine/docs/reference/rest/v1/UpgradeSettings"
  argument = "upgrade_settings.blue_green_settings.standard_rollout_policy.batch_percentage"
  min      = 0
  max      = 1
  help     = "it is a fraction: a quarter is 0.25"

  good {
    upgrade_settings {
      blue_green_settings {
        standard_rollout_policy { batch_percentage = 0.25 }
      }
    }
  }
  bad {
    upgrade_settings {
      blue_green_settings {
        standard_rollout_policy { batch_percentage = 25 }
      }
    }
  }
}
