format = 1

rule "azure-premium-account-kinds" {
  resource    = "azurerm_storage_account"
  source      = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account.html.markdown"
  when        = { account_kind = "BlockBlobStorage" }
  severity    = "warning"
  report_as   = "inconsistent-values"
  argument    = "account_tier"
  not_pattern = "^Standard$"
  must        = "be `Premium`"

  good {
    account_kind = "BlockBlobStorage"
    account_tier = "Premium"
  }
  bad {
    account_kind = "BlockBlobStorage"
    account_tier = "Standard"
  }
}

rule "azure-storage-ip-rules" {
  resource    = "azurerm_storage_account"
  source      = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account.html.markdown"
  report_as   = "invalid-cidr"
  argument    = "network_rules.ip_rules"
  not_pattern = "/3[12]$"
  must        = "give a /31 or /32 as single addresses, with no prefix"

  good {
    network_rules { ip_rules = ["198.51.100.7"] }
  }
  bad {
    network_rules { ip_rules = ["198.51.100.7/32"] }
  }
}

rule "azure-elastic-pool-capacity" {
  resource  = "azurerm_mssql_elasticpool"
  source    = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mssql_elasticpool.html.markdown"
  within    = "per_database_settings"
  ascending = ["min_capacity", "max_capacity"]

  good {
    per_database_settings {
      min_capacity = 0
      max_capacity = 4
    }
  }
  bad {
    per_database_settings {
      min_capacity = 8
      max_capacity = 4
    }
  }
}

rule "azure-database-password" {
  resource          = ["azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"]
  source            = "https://learn.microsoft.com/azure/postgresql/flexible-server/quickstart-create-server"
  argument          = "administrator_password"
  min_length        = 8
  max_length        = 128
  character_classes = 3
  severity          = "warning"

  good { administrator_password = "Horse4staple" }
  bad { administrator_password = "horsestaple" }
}
