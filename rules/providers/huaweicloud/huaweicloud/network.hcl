format = 1

rule "huawei-vpc-cidr" {
  resource = "huaweicloud_vpc"
  source   = "https://github.com/huaweicloud/terraform-provider-huaweicloud/blob/v1.97.1/docs/resources/vpc.md"
  argument = ["cidr", "secondary_cidrs"]
  format   = "cidr"
  family   = "ipv4"

  good { cidr = "192.168.0.0/16" }
  bad { cidr = "192.168.0/16" }
}

rule "huawei-vpc-space" {
  resource   = "huaweicloud_vpc"
  source     = "https://github.com/huaweicloud/terraform-provider-huaweicloud/blob/v1.97.1/docs/resources/vpc.md"
  argument   = ["cidr", "secondary_cidr", "secondary_cidrs"]
  role       = "address space"
  apart_from = "address space"

  good {
    cidr            = "10.8.0.0/16"
    secondary_cidrs = ["10.9.0.0/16"]
  }
  bad {
    cidr            = "10.8.0.0/16"
    secondary_cidrs = ["10.8.0.0/20"]
  }
}

rule "huawei-network-name" {
  resource    = ["huaweicloud_vpc", "huaweicloud_vpc_subnet"]
  source      = "https://github.com/huaweicloud/terraform-provider-huaweicloud/blob/v1.97.1/docs/resources/vpc.md"
  argument    = "name"
  max_length  = 64
  not_pattern = "[ /:@#,]"
  must        = "hold only letters, digits, `_`, `-` and `.`"

  good { name = "prod_eu-1" }
  bad { name = "prod eu" }
}

rule "huawei-network-description" {
  resource    = ["huaweicloud_vpc", "huaweicloud_vpc_subnet"]
  source      = "https://github.com/huaweicloud/terraform-provider-huaweicloud/blob/v1.97.1/docs/resources/vpc.md"
  argument    = "description"
  max_length  = 255
  not_pattern = "[<>]"
  must        = "have no `<` or `>`"

  good { description = "web to db" }
  bad { description = "web -> db" }
}

rule "huawei-subnet-cidr" {
  resource   = "huaweicloud_vpc_subnet"
  source     = "https://github.com/huaweicloud/terraform-provider-huaweicloud/blob/v1.97.1/docs/resources/vpc_subnet.md"
  argument   = "cidr"
  format     = "cidr"
  family     = "ipv4"
  max_prefix = 29

  good { cidr = "10.8.1.0/24" }
  bad { cidr = "10.8.1.0/30" }
}

rule "huawei-subnet-addresses" {
  resource = "huaweicloud_vpc_subnet"
  source   = "https://github.com/huaweicloud/terraform-provider-huaweicloud/blob/v1.97.1/docs/resources/vpc_subnet.md"
  argument = ["gateway_ip", "primary_dns", "secondary_dns", "dns_list"]
  format   = "ip"

  good { gateway_ip = "10.8.1.1" }
  bad { gateway_ip = "10.8.1.1/24" }
}

rule "huawei-subnet-gateway" {
  resource = "huaweicloud_vpc_subnet"
  source   = "https://github.com/huaweicloud/terraform-provider-huaweicloud/blob/v1.97.1/docs/resources/vpc_subnet.md"
  argument = "gateway_ip"
  lies_in  = "cidr"

  good {
    cidr       = "10.8.1.0/24"
    gateway_ip = "10.8.1.1"
  }
  bad {
    cidr       = "10.8.1.0/24"
    gateway_ip = "10.8.0.1"
  }
}

rule "huawei-subnet-range" {
  resource       = "huaweicloud_vpc_subnet"
  source         = "https://github.com/huaweicloud/terraform-provider-huaweicloud/blob/v1.97.1/docs/resources/vpc_subnet.md"
  argument       = "cidr"
  role           = "subnet"
  network        = "vpc_id"
  network_type   = "huaweicloud_vpc"
  ids_are_unique = true
  inside         = "address space"
  apart_from     = "subnet"

  good {
    resource "huaweicloud_vpc" "a" { cidr = "10.8.0.0/16" }
    resource "huaweicloud_vpc_subnet" "a" {
      vpc_id = huaweicloud_vpc.a.id
      cidr   = "10.8.1.0/24"
    }
  }
  bad {
    resource "huaweicloud_vpc" "a" { cidr = "10.8.0.0/16" }
    resource "huaweicloud_vpc_subnet" "a" {
      vpc_id = huaweicloud_vpc.a.id
      cidr   = "10.9.1.0/24"
    }
  }
}

rule "huawei-rule-ports" {
  resource  = "huaweicloud_networking_secgroup_rule"
  source    = "https://github.com/huaweicloud/terraform-provider-huaweicloud/blob/v1.97.1/docs/resources/networking_secgroup_rule.md"
  when      = { protocol = ["tcp", "udp"] }
  ascending = ["port_range_min", "port_range_max"]

  good {
    protocol       = "tcp"
    port_range_min = 80
    port_range_max = 443
  }
  bad {
    protocol       = "tcp"
    port_range_min = 443
    port_range_max = 80
  }
}
