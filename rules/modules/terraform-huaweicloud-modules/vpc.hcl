format = 1

rule "huawei-vpc-module-cidr" {
  module   = "terraform-huaweicloud-modules/vpc/huaweicloud"
  source   = "https://github.com/terraform-huaweicloud-modules/terraform-huaweicloud-vpc"
  argument = ["vpc_cidr", "vpc_secondary_cidrs", "subnets_configuration.cidr"]
  format   = "cidr"
  family   = "ipv4"

  good { vpc_cidr = "192.168.0.0/16" }
  bad { vpc_cidr = "192.168.0.0" }
}

rule "huawei-vpc-module-space" {
  module     = "terraform-huaweicloud-modules/vpc/huaweicloud"
  source     = "https://github.com/terraform-huaweicloud-modules/terraform-huaweicloud-vpc"
  when       = { is_vpc_create = [true, null] }
  unless     = { vpc_cidr = null }
  argument   = ["vpc_cidr", "vpc_secondary_cidrs"]
  role       = "address space"
  apart_from = "address space"

  good {
    vpc_cidr            = "10.8.0.0/16"
    vpc_secondary_cidrs = ["10.9.0.0/16"]
  }
  bad {
    vpc_cidr            = "10.8.0.0/16"
    vpc_secondary_cidrs = ["10.8.0.0/20"]
  }
}

rule "huawei-vpc-module-subnets" {
  module     = "terraform-huaweicloud-modules/vpc/huaweicloud"
  source     = "https://github.com/terraform-huaweicloud-modules/terraform-huaweicloud-vpc"
  argument   = "subnets_configuration.cidr"
  role       = "subnet"
  inside     = "address space"
  apart_from = "subnet"

  good {
    vpc_cidr              = "10.8.0.0/16"
    subnets_configuration = [{ name = "web", cidr = "10.8.1.0/24" }]
  }
  bad {
    vpc_cidr              = "10.8.0.0/16"
    subnets_configuration = [{ name = "web", cidr = "10.9.1.0/24" }]
  }
}
