# The oldest .NET that the C# examples are meant for.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - dotnet-sdk=8
