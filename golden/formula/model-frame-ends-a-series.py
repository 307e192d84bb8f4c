"""Ported from model-frame-ends-a-series.R."""

from rlike import class_, data, data_frame, dollar, lm, model_frame, na_pass, show, time

Nile = data("Nile")
flow = data_frame(y=Nile, t=time(Nile))
show(class_(dollar(model_frame(lm("y ~ t", flow)), "y")))
show(class_(dollar(model_frame("y ~ t", flow, na_action=na_pass), "y")))
