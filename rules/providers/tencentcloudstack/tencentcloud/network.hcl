format = 1

rule "tencent-vpc-cidr" {
  resource        = "tencentcloud_vpc"
  source          = "https://github.com/tencentcloudstack/terraform-provider-tencentcloud/blob/v1.83.25/website/docs/r/vpc.html.markdown"
  argument        = ["cidr_block", "assistant_cidrs"]
  format          = "cidr"
  family          = "ipv4"
  network_address = true

  good { cidr_block = "10.4.0.0/16" }
  bad { cidr_block = "10.4.0.0/61" }
}

rule "tencent-vpc-space" {
  resource   = "tencentcloud_vpc"
  source     = "https://github.com/tencentcloudstack/terraform-provider-tencentcloud/blob/v1.83.25/website/docs/r/vpc.html.markdown"
  argument   = ["cidr_block", "assistant_cidrs"]
  role       = "address space"
  apart_from = "address space"

  good {
    cidr_block      = "10.4.0.0/16"
    assistant_cidrs = ["10.5.0.0/16"]
  }
  bad {
    cidr_block      = "10.4.0.0/16"
    assistant_cidrs = ["10.4.8.0/24"]
  }
}

rule "tencent-subnet-cidr" {
  resource        = "tencentcloud_subnet"
  source          = "https://github.com/tencentcloudstack/terraform-provider-tencentcloud/blob/v1.83.25/website/docs/r/subnet.html.markdown"
  argument        = "cidr_block"
  format          = "cidr"
  family          = "ipv4"
  network_address = true
  max_prefix      = 29

  good { cidr_block = "10.4.1.0/24" }
  bad { cidr_block = "10.4.1.0/31" }
}

rule "tencent-subnet-range" {
  resource       = "tencentcloud_subnet"
  source         = "https://github.com/tencentcloudstack/terraform-provider-tencentcloud/blob/v1.83.25/website/docs/r/subnet.html.markdown"
  argument       = "cidr_block"
  role           = "subnet"
  network        = "vpc_id"
  network_type   = "tencentcloud_vpc"
  ids_are_unique = true
  inside         = "address space"
  apart_from     = "subnet"

  good {
    resource "tencentcloud_vpc" "a" { cidr_block = "10.4.0.0/16" }
    resource "tencentcloud_subnet" "a" {
      vpc_id     = tencentcloud_vpc.a.id
      cidr_block = "10.4.1.0/24"
    }
  }
  bad {
    resource "tencentcloud_vpc" "a" { cidr_block = "10.4.0.0/16" }
    resource "tencentcloud_subnet" "a" {
      vpc_id     = tencentcloud_vpc.a.id
      cidr_block = "10.5.1.0/24"
    }
  }
}

rule "tencent-subnet-ipv6-cidr" {
  resource = "tencentcloud_vpc_ipv6_subnet_cidr_block"
  source   = "https://github.com/tencentcloudstack/terraform-provider-tencentcloud/blob/v1.83.25/website/docs/r/vpc_ipv6_subnet_cidr_block.html.markdown"
  argument = "ipv6_subnet_cidr_blocks.ipv6_cidr_block"
  format   = "cidr"
  family   = "ipv6"

  good {
    ipv6_subnet_cidr_blocks { ipv6_cidr_block = "2001:db8:0:1::/64" }
  }
  bad {
    ipv6_subnet_cidr_blocks { ipv6_cidr_block = "10.4.1.0/24" }
  }
}

rule "tencent-subnet-ipv6-range" {
  resource       = "tencentcloud_vpc_ipv6_subnet_cidr_block"
  source         = "https://github.com/tencentcloudstack/terraform-provider-tencentcloud/blob/v1.83.25/website/docs/r/vpc_ipv6_subnet_cidr_block.html.markdown"
  argument       = "ipv6_subnet_cidr_blocks.ipv6_cidr_block"
  role           = "subnet"
  family         = "ipv6"
  network        = "vpc_id"
  network_type   = "tencentcloud_vpc"
  ids_are_unique = true
  apart_from     = "subnet"

  good {
    vpc_id = "vpc-0a1b2c3d"
    ipv6_subnet_cidr_blocks { ipv6_cidr_block = "2001:db8::/64" }
  }
  bad {
    count  = 2
    vpc_id = "vpc-0a1b2c3d"
    ipv6_subnet_cidr_blocks { ipv6_cidr_block = "2001:db8::/64" }
  }
}
