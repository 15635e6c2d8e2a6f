// The server's variables, which docs/rooms.md describes. A wrong one stops the process.

import { z } from "zod";

const MINUTES_IN_A_WEEK = 7 * 24 * 60;

const network = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], "Give addresses or networks, as in 10.0.0.0/8");
const networks = z
  .string()
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .pipe(z.array(network));

const parsed = z
  .object({
    FOURCAST_URL: z.url({ protocol: /^https?$/ }).default("http://127.0.0.1:8080"),
    FOURCAST_API_KEY: z.string().optional(),
    ROOMS_HOST: z.string().min(1).default("127.0.0.1"),
    ROOMS_PORT: z.coerce.number().int().min(0).max(65535).default(8090),
    ROOMS_MAX: z.coerce.number().int().positive().default(500),
    ROOMS_PER_HOUR: z.coerce.number().int().positive().default(30),
    ROOMS_IDLE_MINUTES: z.coerce.number().positive().max(MINUTES_IN_A_WEEK).default(60),
    ROOMS_TRUSTED_PROXIES: networks.default([]),
  })
  .safeParse(process.env);
if (!parsed.success) {
  console.error(z.prettifyError(parsed.error));
  process.exit(2);
}

export const settings = parsed.data;
