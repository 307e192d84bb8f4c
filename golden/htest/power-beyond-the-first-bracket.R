print(power.t.test(power = 0.9, delta = 10))
print(power.prop.test(p1 = 0.5, p2 = 0.501, sig.level = 0.001, power = 0.9))
print(suppressWarnings(power.prop.test(n = 30, p1 = 0.9, power = 0.8))$p2)
