import { type UseQueryOptions, type UseQueryResult, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSession } from '../shell/session.js';
import { apiUrl, type Method, type Query, request } from './request.js';
import type { Page } from './types.js';

interface ShopApi {
  url(route: string, query?: Query): string;
  send<Data = unknown>(method: Method, route: string, body?: unknown, query?: Query): Promise<Data>;
}

/** The API of the chosen shop. */
export function useApi(): ShopApi {
  const { shop } = useSession();
  const url = (route: string, query?: Query): string => apiUrl(route, { ...query, shop: shop.id });
  return { url, send: (method, route, body, query) => request(method, url(route, query), body) };
}

export function useGet<Data>(
  route: string,
  query?: Query,
  options?: Omit<UseQueryOptions<Data>, 'queryKey'>,
): UseQueryResult<Data> {
  const url = useApi().url(route, query);
  return useQuery({ queryKey: [route, url], queryFn: () => request<Data>('GET', url), ...options });
}

export function useList<Item>(route: string, query?: Query) {
  const { url, send } = useApi();
  const list = useInfiniteQuery({
    queryKey: [route, url(route, query), 'pages'],
    queryFn: ({ pageParam: cursor }) => send<Page<Item>>('GET', route, undefined, { ...query, cursor }),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.next_cursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
  // A search that ran out of time gives an empty page and a cursor.
  const isSearching = list.data?.length === 0 && list.hasNextPage && !list.isFetching && !list.error;
  const { fetchNextPage } = list;
  useEffect(() => {
    if (isSearching) void fetchNextPage();
  }, [isSearching, fetchNextPage]);
  return list;
}
export type List<Item> = ReturnType<typeof useList<Item>>;
