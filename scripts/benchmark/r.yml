# R as the benchmark races it: the oracle's version on OpenBLAS, which is faster.
channels:
  - conda-forge
dependencies:
  - libblas=*=*openblas
  - r-base=4.5.3
  - r-car
  - r-dplyr
  - r-leaps
  - r-lmtest
  - r-mass
  - r-readr
  - r-sandwich
  - r-survival
  - r-tidyr
