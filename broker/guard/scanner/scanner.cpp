#include "broker/guard/scanner/scanner.h"
