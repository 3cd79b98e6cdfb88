format = 1

rule "aks-arc-pod-cidr" {
  module   = "azure/avm-res-hybridcontainerservice-provisionedclusterinstance/azurerm"
  source   = "https://github.com/Azure/terraform-azurerm-avm-res-hybridcontainerservice-provisionedclusterinstance"
  argument = "pod_cidr"
  format   = "cidr"

  good { pod_cidr = "10.200.0.0/16" }
  bad { pod_cidr = "10.200.0.0" }
}

rule "aks-arc-control-plane-address" {
  module   = "azure/avm-res-hybridcontainerservice-provisionedclusterinstance/azurerm"
  source   = "https://github.com/Azure/terraform-azurerm-avm-res-hybridcontainerservice-provisionedclusterinstance"
  argument = "control_plane_ip"
  format   = "ipv4"

  good { control_plane_ip = "192.168.4.10" }
  bad { control_plane_ip = "192.168.4.10/24" }
}

rule "aks-arc-control-plane-count" {
  module    = "azure/avm-res-hybridcontainerservice-provisionedclusterinstance/azurerm"
  source    = "https://learn.microsoft.com/azure/templates/microsoft.hybridcontainerservice/provisionedclusterinstances"
  severity  = "warning"
  report_as = "invalid-value"
  argument  = "control_plane_count"
  condition = value % 2 == 1
  message   = "`control_plane_count` should be an odd number"

  good { control_plane_count = 3 }
  bad { control_plane_count = 2 }
}

rule "aks-arc-hybrid-benefit" {
  module      = "azure/avm-res-hybridcontainerservice-provisionedclusterinstance/azurerm"
  source      = "https://learn.microsoft.com/azure/templates/microsoft.hybridcontainerservice/provisionedclusterinstances"
  severity    = "warning"
  argument    = "azure_hybrid_benefit"
  one_of      = ["True", "False", "NotApplicable"]
  ignore_case = true

  good { azure_hybrid_benefit = "True" }
  bad { azure_hybrid_benefit = "Yes" }
}

rule "aks-arc-version" {
  module   = "azure/avm-res-hybridcontainerservice-provisionedclusterinstance/azurerm"
  source   = "https://github.com/Azure/terraform-azurerm-avm-res-hybridcontainerservice-provisionedclusterinstance"
  argument = "kubernetes_version"
  pattern  = "^[0-9]+\\.[0-9]+\\.[0-9]+$"
  must     = "have three numbers, as `1.30.4` has"

  good { kubernetes_version = "1.30.4" }
  bad { kubernetes_version = "1.30" }
}

rule "aks-arc-lock" {
  module   = "azure/avm-res-hybridcontainerservice-provisionedclusterinstance/azurerm"
  source   = "https://github.com/Azure/terraform-azurerm-avm-res-hybridcontainerservice-provisionedclusterinstance"
  argument = "lock.kind"
  one_of   = ["CanNotDelete", "ReadOnly"]

  good { lock = { kind = "ReadOnly" } }
  bad { lock = { kind = "None" } }
}

rule "aks-arc-some-pool" {
  module    = "azure/avm-res-hybridcontainerservice-provisionedclusterinstance/azurerm"
  source    = "https://github.com/Azure/terraform-azurerm-avm-res-hybridcontainerservice-provisionedclusterinstance"
  argument  = "agent_pool_profiles"
  min_items = 1

  good { agent_pool_profiles = [{ count = 2 }] }
  bad { agent_pool_profiles = [] }
}

rule "aks-arc-no-autoscaling" {
  module = "azure/avm-res-hybridcontainerservice-provisionedclusterinstance/azurerm"
  source = "https://github.com/Azure/terraform-azurerm-avm-res-hybridcontainerservice-provisionedclusterinstance"
  argument = [
    "agent_pool_profiles.enableAutoScaling",
    "additional_nodepools.enableAutoScaling",
  ]
  one_of = [false]
  help   = "the module does not support autoscaling"

  good { agent_pool_profiles = [{ count = 2, enableAutoScaling = false }] }
  bad { agent_pool_profiles = [{ count = 2, enableAutoScaling = true }] }
}

rule "aks-arc-os-type" {
  module   = "azure/avm-res-hybridcontainerservice-provisionedclusterinstance/azurerm"
  source   = "https://github.com/Azure/terraform-azurerm-avm-res-hybridcontainerservice-provisionedclusterinstance"
  argument = ["agent_pool_profiles.osType", "additional_nodepools.osType"]
  one_of   = ["Linux", "Windows"]

  good { agent_pool_profiles = [{ count = 2, osType = "Linux" }] }
  bad { agent_pool_profiles = [{ count = 2, osType = "linux" }] }
}

rule "aks-arc-os-image" {
  module   = "azure/avm-res-hybridcontainerservice-provisionedclusterinstance/azurerm"
  source   = "https://github.com/Azure/terraform-azurerm-avm-res-hybridcontainerservice-provisionedclusterinstance"
  argument = ["agent_pool_profiles.osSKU", "additional_nodepools.osSKU"]
  one_of   = ["CBLMariner", "Windows2019", "Windows2022"]

  good { agent_pool_profiles = [{ count = 2, osSKU = "CBLMariner" }] }
  bad { agent_pool_profiles = [{ count = 2, osSKU = "Ubuntu" }] }
}

rule "aks-arc-matching-os" {
  module    = "azure/avm-res-hybridcontainerservice-provisionedclusterinstance/azurerm"
  source    = "https://github.com/Azure/terraform-azurerm-avm-res-hybridcontainerservice-provisionedclusterinstance"
  argument  = ["agent_pool_profiles", "additional_nodepools"]
  condition = !contains(["Linux Windows2019", "Linux Windows2022", "Windows CBLMariner"], "${coalesce(lookup(value, "osType", null), "Linux")} ${coalesce(lookup(value, "osSKU", null), "CBLMariner")}")
  message   = "a pool's `osType` and `osSKU` must be `Linux` and `CBLMariner`, or both Windows"

  good { agent_pool_profiles = [{ count = 2, osType = "Windows", osSKU = "Windows2022" }] }
  bad { agent_pool_profiles = [{ count = 2, osType = "Windows" }] }
}

rule "aks-arc-pool-name" {
  module     = "azure/avm-res-hybridcontainerservice-provisionedclusterinstance/azurerm"
  source     = "https://github.com/Azure/terraform-azurerm-avm-res-hybridcontainerservice-provisionedclusterinstance"
  argument   = "additional_nodepools.name"
  min_length = 3
  max_length = 12
  pattern    = "^[a-z][a-z0-9]*$"
  must       = "start with a letter and hold only lower-case letters and digits"

  good { additional_nodepools = [{ name = "batch2", count = 1 }] }
  bad { additional_nodepools = [{ name = "batch-2", count = 1 }] }
}
