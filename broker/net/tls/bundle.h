#pragma once

#include "broker/net/tls/openssl.h"

#include <vector>

// Lists of certificates, in the forms that files hold them.
namespace gatehouse::net {

/// Each is DER.
using Bundle = std::vector<std::string>;

std::string toDer(const X509& certificate);

/// Null if it is not a certificate.
OwnedCertificate fromDer(std::string_view der);

/// The file in which this machine lists its authorities. Empty if it has none.
std::string machineBundlePath();

/// Leaves out whatever cannot be read.
Bundle readMachineBundle(const std::string& path);

/// One entry of [network] ca_files, as PEM or DER. Only its certificates are taken, never a key.
Result<Bundle> readCaFile(const std::string& path);

std::string toPem(const Bundle& bundle);

/// A JKS file of trusted certificates, which every Java reads without a password.
std::string toJavaKeyStore(const Bundle& bundle);

} // namespace gatehouse::net
