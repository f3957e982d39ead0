"""Long lists come fifty at a time, newest first."""

from typing import Annotated

from litestar.params import QueryParameter

PAGE = 50
END_OF_TIME = 1e18

# The bound also refuses NaN, which the two databases would compare differently.
Before = Annotated[
    float, QueryParameter(ge=0, description="The `created_at` of the last one you have.")
]
