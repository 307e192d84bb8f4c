# The oracle: the R whose output is the reference. It runs on the reference BLAS, R's own default.
channels:
  - conda-forge
dependencies:
  - libblas=*=*netlib
  - liblapack=*=*netlib
  - python=3.12
  - rpy2=3.6.8
  - tqdm
  - r-base=4.5.3
  - r-broom=1.0.13
  - r-car=3.1_5
  - r-cli=3.6.6
  - r-dplyr=1.2.1
  - r-effects=4.2_5
  - r-ggfortify=0.4.19
  - r-ggplot2=4.0.3
  - r-kmsurv=0.1_6
  - r-knitr=1.52
  - r-leaps=3.2
  - r-lmtest=0.9_40
  - r-mass=7.3_66
  - r-palmerpenguins=0.1.1
  - r-pillar=1.11.1
  - r-readr=2.2.0
  - r-readxl=1.5.0.1
  - r-sandwich=3.1_3
  - r-survival=3.8_12
  - r-tibble=3.3.1
  - r-tidyr=1.3.2
