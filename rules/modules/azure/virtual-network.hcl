format = 1

rule "vnet-module-cidr" {
  module   = "azure/avm-res-network-virtualnetwork/azurerm"
  source   = "https://github.com/Azure/terraform-azurerm-avm-res-network-virtualnetwork"
  argument = ["address_space", "subnets.*.address_prefix", "subnets.*.address_prefixes"]
  format   = "cidr"

  good { address_space = ["10.3.0.0/16"] }
  bad { address_space = ["10.3.0.0"] }
}

rule "vnet-module-space" {
  module     = "azure/avm-res-network-virtualnetwork/azurerm"
  source     = "https://github.com/Azure/terraform-azurerm-avm-res-network-virtualnetwork"
  argument   = "address_space"
  role       = "address space"
  apart_from = "address space"

  good { address_space = ["10.3.0.0/16", "10.4.0.0/16"] }
  bad { address_space = ["10.3.0.0/16", "10.3.4.0/24"] }
}

rule "vnet-module-subnets" {
  module     = "azure/avm-res-network-virtualnetwork/azurerm"
  source     = "https://github.com/Azure/terraform-azurerm-avm-res-network-virtualnetwork"
  argument   = ["subnets.*.address_prefix", "subnets.*.address_prefixes"]
  role       = "subnet"
  inside     = "address space"
  apart_from = "subnet"

  good {
    address_space = ["10.3.0.0/16"]
    subnets       = { web = { name = "web", address_prefixes = ["10.3.1.0/24"] } }
  }
  bad {
    address_space = ["10.3.0.0/16"]
    subnets       = { web = { name = "web", address_prefixes = ["10.4.1.0/24"] } }
  }
}
