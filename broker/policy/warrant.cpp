#include "broker/policy/warrant.h"
