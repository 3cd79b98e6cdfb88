format = 1

rule "azure-windows-computer-name" {
  resource   = "azurerm_windows_virtual_machine"
  source     = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/windows_virtual_machine.html.markdown"
  report_as  = "invalid-hostname"
  when       = { computer_name = null, os_managed_disk_id = null }
  argument   = "name"
  max_length = 15
  help       = "Windows takes it as its computer name; set a shorter `computer_name`"

  good {
    name          = "accounts-server-01"
    computer_name = "accounts-01"
  }
  bad { name = "accounts-server-01" }
}

rule "azure-linux-computer-name" {
  resource    = "azurerm_linux_virtual_machine"
  source      = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine.html.markdown"
  report_as   = "invalid-hostname"
  when        = { computer_name = null, os_managed_disk_id = null }
  argument    = "name"
  not_pattern = "_"
  must        = "have no underscore"
  help        = "Linux takes it as its hostname; set a `computer_name`"

  good {
    name          = "web_1"
    computer_name = "web-1"
  }
  bad { name = "web_1" }
}

rule "azure-linux-login" {
  resource = "azurerm_linux_virtual_machine"
  source   = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine.html.markdown"
  when     = { disable_password_authentication = [true, null], os_managed_disk_id = null }
  required = "admin_ssh_key"

  good { disable_password_authentication = false }
  bad { disable_password_authentication = true }
}

rule "azure-autoscale-capacity" {
  resource  = "azurerm_monitor_autoscale_setting"
  source    = "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_autoscale_setting.html.markdown"
  within    = "profile.capacity"
  ascending = ["minimum", "default", "maximum"]

  good {
    profile {
      capacity {
        minimum = 1
        default = 2
        maximum = 3
      }
    }
  }
  bad {
    profile {
      capacity {
        minimum = 3
        default = 2
        maximum = 5
      }
    }
  }
}
