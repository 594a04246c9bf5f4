"""Operations on pictures held as premultiplied RGBA floats, so that edges never darken."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

Floats = NDArray[np.float32]
Bytes = NDArray[np.uint8]

INK = (30, 20, 48)
BLEED_TEXELS = 2


def premultiply(image: Image.Image) -> Floats:
    picture = np.asarray(image, dtype=np.float32) / 255
    picture[..., :3] *= picture[..., 3:]
    return picture


def straighten(picture: Floats) -> Bytes:
    straight = picture.copy()
    straight[..., :3] /= np.maximum(picture[..., 3:], 1e-6)
    texels = (straight.clip(0, 1) * 255 + 0.5).astype(np.uint8)
    texels[texels[..., 3] == 0] = 0
    return texels


def resize_plane(plane: Floats, size: tuple[int, int], kernel: int) -> Floats:
    return np.asarray(Image.fromarray(plane.astype(np.float32)).resize(size, kernel))


def shrink(picture: Floats, size: tuple[int, int]) -> Floats:
    """Hamming is nearly as sharp as Lanczos, and leaves no ringing around the ink."""
    planes = [resize_plane(picture[..., channel], size, Image.HAMMING) for channel in range(4)]
    return np.dstack(planes)


def grow(alpha: Floats, radius: float, fineness: int = 4) -> Floats:
    """The shape fattened with round joins, measured on a finer grid for a smooth edge."""
    height, width = alpha.shape
    inside = resize_plane(alpha, (width * fineness, height * fineness), Image.BILINEAR) > 0.4
    if not inside.any():
        return np.zeros_like(alpha)
    cover = (radius * fineness + 1 - ndimage.distance_transform_edt(~inside)).clip(0, 1)
    return resize_plane(cover, (width, height), Image.BOX)


def underlay_ink(picture: Floats, radius: float, fineness: int) -> Floats:
    cover = grow(picture[..., 3], radius, fineness)[..., None]
    ink = np.array([*INK, 255], dtype=np.float32) / 255
    return picture + ink * cover * (1 - picture[..., 3:])


def silhouette(picture: Floats) -> Floats:
    return np.repeat(picture[..., 3:], 4, axis=2)


def bleed(texels: Bytes) -> Bytes:
    """Gives clear texels their nearest neighbour's colour, which filtering would mix in."""
    clear = texels[..., 3] == 0
    if clear.all():
        return texels
    distance, (rows, columns) = ndimage.distance_transform_edt(clear, return_indices=True)
    near = clear & (distance <= BLEED_TEXELS)
    result = texels.copy()
    result[near, :3] = texels[rows[near], columns[near], :3]
    return result
