format = 1

rule "aks-ranges" {
  resource = "azurerm_kubernetes_cluster"
  source   = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown"
  within   = "network_profile"
  argument = ["pod_cidr", "pod_cidrs", "service_cidr", "service_cidrs"]
  format   = "cidr"

  good {
    network_profile { pod_cidrs = ["10.244.0.0/16"] }
  }
  bad {
    network_profile { pod_cidrs = ["10.244.0.0"] }
  }
}

rule "aks-ranges-apart" {
  resource = "azurerm_kubernetes_cluster"
  source   = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown"
  within   = "network_profile"
  disjoint = ["pod_cidr", "service_cidr"]

  good {
    network_profile {
      pod_cidr     = "10.244.0.0/16"
      service_cidr = "10.245.0.0/16"
    }
  }
  bad {
    network_profile {
      pod_cidr     = "10.244.0.0/16"
      service_cidr = "10.244.8.0/24"
    }
  }
}

rule "aks-range-lists-apart" {
  resource = "azurerm_kubernetes_cluster"
  source   = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown"
  within   = "network_profile"
  disjoint = ["pod_cidrs", "service_cidrs"]

  good {
    network_profile {
      pod_cidrs     = ["fd00:1::/64"]
      service_cidrs = ["fd00:2::/108"]
    }
  }
  bad {
    network_profile {
      pod_cidrs     = ["fd00:1::/64"]
      service_cidrs = ["fd00:1::/108"]
    }
  }
}

rule "aks-dns-address" {
  resource = "azurerm_kubernetes_cluster"
  source   = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown"
  within   = "network_profile"
  argument = "dns_service_ip"
  lies_in  = "service_cidr"

  good {
    network_profile {
      service_cidr   = "10.245.0.0/16"
      dns_service_ip = "10.245.0.10"
    }
  }
  bad {
    network_profile {
      service_cidr   = "10.245.0.0/16"
      dns_service_ip = "10.0.0.10"
    }
  }
}

rule "aks-service-range" {
  resource     = "azurerm_kubernetes_cluster"
  source       = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown"
  argument     = ["network_profile.service_cidr", "network_profile.service_cidrs"]
  role         = "service range"
  network      = "default_node_pool.vnet_subnet_id"
  network_type = "azurerm_virtual_network"
  apart_from   = "subnet"

  good {
    resource "azurerm_virtual_network" "a" {}
    resource "azurerm_subnet" "a" {
      virtual_network_name = azurerm_virtual_network.a.name
      address_prefixes     = ["10.3.0.0/22"]
    }
    resource "azurerm_kubernetes_cluster" "a" {
      default_node_pool { vnet_subnet_id = azurerm_subnet.a.id }
      network_profile { service_cidr = "10.4.0.0/16" }
    }
  }
  bad {
    resource "azurerm_virtual_network" "a" {}
    resource "azurerm_subnet" "a" {
      virtual_network_name = azurerm_virtual_network.a.name
      address_prefixes     = ["10.3.0.0/22"]
    }
    resource "azurerm_kubernetes_cluster" "a" {
      default_node_pool { vnet_subnet_id = azurerm_subnet.a.id }
      network_profile { service_cidr = "10.3.0.0/16" }
    }
  }
}

rule "aks-pod-range" {
  resource     = "azurerm_kubernetes_cluster"
  source       = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown"
  severity     = "warning"
  argument     = ["network_profile.pod_cidr", "network_profile.pod_cidrs"]
  role         = "pod range"
  network      = "default_node_pool.vnet_subnet_id"
  network_type = "azurerm_virtual_network"
  apart_from   = "subnet"

  good {
    resource "azurerm_virtual_network" "a" {}
    resource "azurerm_subnet" "a" {
      virtual_network_name = azurerm_virtual_network.a.name
      address_prefixes     = ["10.3.0.0/22"]
    }
    resource "azurerm_kubernetes_cluster" "a" {
      default_node_pool { vnet_subnet_id = azurerm_subnet.a.id }
      network_profile { pod_cidr = "10.4.0.0/16" }
    }
  }
  bad {
    resource "azurerm_virtual_network" "a" {}
    resource "azurerm_subnet" "a" {
      virtual_network_name = azurerm_virtual_network.a.name
      address_prefixes     = ["10.3.0.0/22"]
    }
    resource "azurerm_kubernetes_cluster" "a" {
      default_node_pool { vnet_subnet_id = azurerm_subnet.a.id }
      network_profile { pod_cidr = "10.3.0.0/16" }
    }
  }
}

rule "aks-pod-range-needs-overlay" {
  resource  = "azurerm_kubernetes_cluster"
  source    = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown"
  within    = "network_profile"
  when      = { network_plugin = "azure", network_plugin_mode = null }
  forbidden = "pod_cidr"

  good {
    network_profile {
      network_plugin = "kubenet"
      pod_cidr       = "10.244.0.0/16"
    }
  }
  bad {
    network_profile {
      network_plugin = "azure"
      pod_cidr       = "10.244.0.0/16"
    }
  }
}

rule "aks-default-pool-limits" {
  resource  = "azurerm_kubernetes_cluster"
  source    = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown"
  within    = "default_node_pool"
  ascending = ["min_count", "max_count"]

  good {
    default_node_pool {
      auto_scaling_enabled = true
      min_count            = 1
      max_count            = 3
    }
  }
  bad {
    default_node_pool {
      min_count = 3
      max_count = 1
    }
  }
}

rule "aks-default-pool-count" {
  resource  = "azurerm_kubernetes_cluster"
  source    = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown"
  severity  = "warning"
  within    = "default_node_pool"
  when      = { auto_scaling_enabled = true }
  ascending = ["min_count", "node_count", "max_count"]

  good {
    default_node_pool {
      auto_scaling_enabled = true
      node_count           = 3
      max_count            = 3
    }
  }
  bad {
    default_node_pool {
      auto_scaling_enabled = true
      node_count           = 5
      max_count            = 3
    }
  }
}

rule "aks-default-pool-needs-limits" {
  resource = "azurerm_kubernetes_cluster"
  source   = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown"
  within   = "default_node_pool"
  when     = { auto_scaling_enabled = true }
  required = "max_count"

  good {
    default_node_pool { auto_scaling_enabled = false }
  }
  bad {
    default_node_pool { auto_scaling_enabled = true }
  }
}

rule "aks-default-pool-unused-limits" {
  resource  = "azurerm_kubernetes_cluster"
  source    = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown"
  versions  = ">= 4.0.0"
  within    = "default_node_pool"
  when      = { auto_scaling_enabled = [false, null] }
  forbidden = "max_count"

  good {
    default_node_pool {
      auto_scaling_enabled = true
      max_count            = 3
    }
  }
  bad {
    default_node_pool { max_count = 3 }
  }
}

rule "aks-pool-limits" {
  resource  = "azurerm_kubernetes_cluster_node_pool"
  source    = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster_node_pool.html.markdown"
  ascending = ["min_count", "max_count"]

  good {
    min_count = 0
    max_count = 3
  }
  bad {
    min_count = 3
    max_count = 1
  }
}

rule "aks-pool-needs-limits" {
  resource = "azurerm_kubernetes_cluster_node_pool"
  source   = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster_node_pool.html.markdown"
  when     = { auto_scaling_enabled = true }
  required = "max_count"

  good {
    auto_scaling_enabled = true
    max_count            = 3
  }
  bad { auto_scaling_enabled = true }
}

rule "aks-pool-windows-name" {
  resource   = "azurerm_kubernetes_cluster_node_pool"
  source     = "https://learn.microsoft.com/azure/aks/create-node-pools"
  when       = { os_type = "Windows" }
  argument   = "name"
  max_length = 6

  good {
    os_type = "Windows"
    name    = "win"
  }
  bad {
    os_type = "Windows"
    name    = "windows"
  }
}
